#compdef gridwise
# The program writes its own completions, so they always match it. They replace this function.
eval "$(gridwise completions zsh)" && _gridwise "$@"
