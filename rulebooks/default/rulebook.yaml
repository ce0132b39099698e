format: 2
description: The conventions, weights and tables that Horalens ships with.
