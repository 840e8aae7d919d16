# The program writes its own completions, so they always match it.
eval "$(gridwise completions bash)"
