#compdef olymp
compadd -- ${(f)"$($words[1] complete -- "${words[1,CURRENT]}" 2>/dev/null)"} || _files
