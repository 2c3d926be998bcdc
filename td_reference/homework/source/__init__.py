"""What is made from the algorithms' own source: pseudocode boxes, copies and the starter file."""
