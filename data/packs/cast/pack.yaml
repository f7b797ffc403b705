title: The cast
author: BrainWorks
description: Eight characters, each with its own way of playing and of talking.
bots: [granny, needle, boomer, rook, magpie, vendetta, bruiser, pip]
