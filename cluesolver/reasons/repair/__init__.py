"""What is wrong with notes that contradict themselves, and how to mend them."""
