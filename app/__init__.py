"""The dashboard, the command line and the store."""
