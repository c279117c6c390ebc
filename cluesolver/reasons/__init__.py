"""Why a mark holds, and what is wrong with notes that contradict themselves."""
