"""A scene as an ordinary Plotly figure, which a user can restyle or pass to `st.plotly_chart`."""
