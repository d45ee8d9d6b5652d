"""Turns runs into pictures that the player can show. Nothing here imports Streamlit."""
