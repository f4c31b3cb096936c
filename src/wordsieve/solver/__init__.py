"""A file for each call, over the strategies, which ask the compiled core through `engine`."""
