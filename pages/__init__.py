"""The dashboard's pages. Each is a Streamlit script: read inputs, call the engine, draw."""
