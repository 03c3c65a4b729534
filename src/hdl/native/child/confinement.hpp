// How the process of a user's circuit starts, and how it waits for requests.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "channel.hpp"

namespace gamechip::hdl::child {

/// From here on, any system call but to read, to write or to exit ends the process. So it can
/// open no file or socket, start no process, and get no more memory.
inline bool confine() {
  sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, __builtin_offsetof(seccomp_data, arch)),
#if defined(__x86_64__)
      // Under the 32-bit convention, the same numbers would mean other calls.
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0xC000003E, 0, 4),
#endif
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, __builtin_offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_read, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_write, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_exit_group, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  const sock_fprog filter{sizeof rules / sizeof rules[0], rules};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

/// The memory that the parent shares.
inline void* map_memory() {
  void* memory =
      mmap(nullptr, lseek(kMemory, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, kMemory, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

/// Confines the process, and then has a server answer each request until the parent has gone.
template <template <class> class Server, class Design>
[[noreturn]] void serve_confined() {
  static constexpr Design kDesign;
  static Word spare[Server<Design>::spare_words(kDesign)];
  Server<Design> server(kDesign, static_cast<Word*>(map_memory()), spare);
  for (int descriptor = 0; descriptor <= kMemory + 1; ++descriptor) {
    if (descriptor != kSocket) close(descriptor);
  }
  char byte = confine() ? kConfined : kUnconfined;
  while (write(kSocket, &byte, 1) == 1 && read(kSocket, &byte, 1) == 1) server.serve();
  _exit(0);
}

}  // namespace gamechip::hdl::child
