"""Weighing a chart on a matter: pure functions that know no agent and write no prose."""
