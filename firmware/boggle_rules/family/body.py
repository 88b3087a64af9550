"""Body Boggle: teams spell words with hands and feet on sixteen letters on the floor."""

# Laid out four by four, in this order.
FLOOR_LETTERS = "RAGNOTEDLHSICUBP"


def floor_can_spell(word: str) -> bool:
    """One hand or foot a sheet, so no letter twice; five letters is plenty for two players."""
    letters = word.upper()
    return (
        3 <= len(letters) <= 5
        and len(set(letters)) == len(letters)
        and all(letter in FLOOR_LETTERS for letter in letters)
    )
