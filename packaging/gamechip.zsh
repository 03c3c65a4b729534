#compdef gamechip
# Zsh completion for gamechip, which is itself asked what may come next.

local -a typed candidates
typed=("${(@Q)words[2,CURRENT-1]}" "$PREFIX")
candidates=(${(f)"$(printf '%s\n' "$typed[@]" | ${(Q)~words[1]} complete 2>/dev/null)"})
(( ${candidates[(Ie):files]} )) && _files
compadd -- ${candidates:#:files}
