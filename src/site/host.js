// The imports of host.cpp, as a library for Emscripten.
/* global addToLibrary, Module, HEAPU8, UTF8ToString */

addToLibrary({
  host_ask__deps: ["$UTF8ToString"],
  host_ask(service, serviceSize, name, nameSize, bytes, size) {
    const act = Module.services[UTF8ToString(service, serviceSize)];
    const answer = act(UTF8ToString(name, nameSize), HEAPU8.slice(bytes, bytes + size)) ?? "";
    Module.answer = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
    return Module.answer.length;
  },

  host_copy_answer(to) {
    HEAPU8.set(Module.answer, to);
  },
});
