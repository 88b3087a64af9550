"""Make the default dictionary from SCOWL and the model-labelled lists in lists/."""
