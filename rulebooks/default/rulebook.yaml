format: 1
description: The conventions, weights and tables that Horalens ships with.
