classname: item_apple
kind: health
amount: 12
limit: 150
respawn: 21s
