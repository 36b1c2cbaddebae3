complete --command olymp --arguments '(olymp complete -- (commandline --cut-at-cursor --current-process))'
