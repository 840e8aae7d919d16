# The program writes its own completions, so they always match it.
gridwise completions fish | source
