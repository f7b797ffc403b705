# Portal: few maps place one, so it lies wherever the personal teleporter would.
enabled: yes
classname: holdable_teleporter
