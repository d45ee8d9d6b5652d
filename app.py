"""Entry point for `streamlit run app.py`."""

import streamlit as st

from playground.ui.server import app_arguments

app = st.App(**app_arguments())
