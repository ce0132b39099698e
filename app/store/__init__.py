"""What the user has saved: clients, their life events, decisions and announced alerts."""
