"""What is drawn by script in the browser, from states that Python computed."""
