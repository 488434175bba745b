"""The local web page: a second face on the pipeline, with no maze logic of its own."""
