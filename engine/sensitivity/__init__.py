"""The same readings across birth times: where each changes, and why."""
