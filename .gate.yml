version: 1
# The docs and examples show wrong forms on purpose, so only the Korean README is held to a spelling.
include: [README.ko.md]
extends: [standard-spelling]
keep: [로더, 피커]
