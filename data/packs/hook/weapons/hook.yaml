# Hook: everyone starts with a grappling hook. Hold the trigger to be pulled in.
enabled: yes
starting: yes
