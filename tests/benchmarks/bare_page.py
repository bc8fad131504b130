"""The page that the browser's times are compared with: one small plotly chart and a button."""

import plotly.graph_objects as go
import streamlit as st

st.set_page_config(page_icon="🔺")
st.session_state["count"] = st.session_state.get("count", 0) + st.button("Solve")
st.plotly_chart(go.Figure(go.Scatter(x=[1, 2, 3], y=[1, 3, 2], name=f"run {st.session_state['count']}")))
