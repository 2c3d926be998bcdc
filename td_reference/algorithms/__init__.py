"""The reference itself: one function for each pseudocode box.

Every comment inside an algorithm is a line of its pseudocode. It belongs to the code beside it or,
when it stands alone, to the code below it. The site draws its boxes from these comments.
"""
