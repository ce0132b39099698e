"""Pictures as pure functions of a result. Nothing here calls Streamlit."""
