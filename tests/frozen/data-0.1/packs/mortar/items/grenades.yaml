# Boxes of grenades now hold mortar shells. All else about them stays as shipped.
weapon: mortar
