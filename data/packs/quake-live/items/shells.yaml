# Uncertain: one source keeps OpenArena's amount.
amount: 5
