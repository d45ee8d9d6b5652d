"""The Streamlit page, its server, and the player."""
