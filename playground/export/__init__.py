"""Ways to take a result away. Nothing here needs Streamlit or a browser; formats.py lists them all."""
