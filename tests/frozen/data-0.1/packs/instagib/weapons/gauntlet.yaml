# A touch kills too, for when the railgun is reloading.
damage: 1000
