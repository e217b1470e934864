"""The headings and keywords of a deck's spreadsheet.

They are a file format, so they stay out of the catalogues: a saved deck must outlive a change of
wording, and both languages are read whoever uploads it.
"""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from app.games.cells import Cell, Choices, excerpt
from app.games.lab.components import Category, Group, Kind, MicrobeType, Reach
from app.games.sheets import plain
from app.games.words import N_

T = TypeVar("T")

CHARACTER, BAD_LUCK = "character", "bad_luck"


class Words(Generic[T]):
    """Each meaning is spelt `English|French`, then in any other way that is understood."""

    def __init__(self, spellings: Mapping[T, str]) -> None:
        self.spellings = {meaning: spelt.split("|") for meaning, spelt in spellings.items()}
        self.meanings = {
            plain(word): meaning for meaning, words in self.spellings.items() for word in words
        }

    def spell(self, meaning: T, language: str) -> str:
        return self.spellings[meaning][language == "fr"]

    def choices(self, among: Iterable[T] | None = None) -> Choices:
        offered = set(self.spellings if among is None else among)
        return Choices(
            {
                language: [self.spell(each, language) for each in self.spellings if each in offered]
                for language in ("en", "fr")
            }
        )

    def read(self, cell: Cell, word: str | None = None, among: Iterable[T] | None = None) -> T:
        """The meaning of the whole cell, or of one `word` in it."""
        word = cell.text if word is None else word
        offered = list(self.spellings if among is None else among)
        meaning = self.meanings.get(plain(word))
        if meaning is None or meaning not in offered:
            raise cell.mistake(
                N_("“{value}” does not fit here. Choose among: {choices}.")
                if word
                else N_("Something is missing here. Choose among: {choices}."),
                value=excerpt(word),
                choices=self.choices(offered),
            )
        return meaning


COLUMNS = Words(
    {
        "category": "Category|Catégorie",
        "name_en": "Name (English)|Nom (anglais)|Name|name_en|English name",
        "name_fr": "Name (French)|Nom (français)|Nom|name_fr|French name",
        "count": "Copies|Exemplaires|Count|Quantity|Quantité|Nombre",
        "type": "Microbe type|Type de microbe|Type",
        "virulence": "Virulence|Virulence",
        "vaccine": "Vaccine|Vaccin",
        "medicine": "Medicine|Médicament",
        "effects": "Effects|Effets|Effect|Effet",
        "group": "Group|Groupe",
        "spreads": "Spreads|Se propage",
        "value": "Bad luck|Malchance|Value|Valeur",
        "advantage": "Advantage|Avantage",
        "handicap": "Handicap|Handicap",
        "scientific_name": "Scientific name|Nom scientifique",
        "fact_en": "Fact (English)|Fait (anglais)|Fact|fact_en",
        "fact_fr": "Fact (French)|Fait (français)|Fait|fact_fr",
        "id": "Code|Code|Id|Identifiant",
    }
)
CATEGORIES: Words[str] = Words(
    {
        Category.MICROBE: "microbe|microbe|micro-organisme",
        Category.FACTOR: "factor|facteur|aggravating factor|facteur aggravant",
        Category.SCOURGE: "scourge|fléau",
        Category.IMMUNE: "immune|immunitaire|immune system|système immunitaire",
        Category.REMEDY: "remedy|remède",
        Category.SCHEME: "scheme|manigance",
        BAD_LUCK: "bad luck|malchance",
        CHARACTER: "character|personnage",
    }
)
TYPES = Words(
    {
        MicrobeType.BACTERIUM: "bacterium|bactérie|bacteria|bactéries",
        MicrobeType.VIRUS: "virus|virus|viruses",
        MicrobeType.PROTOZOAN: "protozoan|protozoaire|protozoa|protozoans|protozoaires",
        MicrobeType.FUNGUS: "fungus|mycète|fungi|mycètes|champignon|champignons",
        MicrobeType.HELMINTH: "helminth|helminthe|helminths|helminthes",
        MicrobeType.ARTHROPOD: "arthropod|arthropode|arthropods|arthropodes",
        MicrobeType.PRION: "prion|prion|prions",
    }
)
GROUPS = Words(
    {
        Group.IMMUNE: "immune|immunitaire",
        Group.VACCINE: "vaccine|vaccin|vaccines|vaccins",
        Group.MEDICINE: "medicine|médicament|medicines|médicaments",
        Group.SPECIAL: "special|spécial",
        Group.SCHEME: "scheme|manigance|schemes|manigances",
    }
)
REACHES = Words(
    {
        Reach.SELF: "self|soi",
        Reach.CHOSEN: "chosen|choisi",
        Reach.NEIGHBOURS: "neighbours|voisins|neighbors",
        Reach.OTHERS: "others|autres",
        Reach.LEADERS: "leaders|meneurs",
    }
)
KINDS = Words(
    {
        Kind.STRENGTH: "strength|force",
        Kind.VACCINE: "vaccine|vaccin",
        Kind.MEDICINE: "medicine|médicament",
        Kind.CURE: "cure|guérit|guérison",
        Kind.BOOST: "boost|renfort",
        Kind.DRAW: "draw|pioche",
        Kind.COMPLICATION: "complication|complication|complications",
        Kind.RELIEVE: "relieve|soulage",
        Kind.VIRULENCE: "virulence|virulence",
        Kind.BLOCK: "block|bloque",
        Kind.NO_HELP: "no help|sans aide",
        Kind.DISCARD: "discard|défausse",
        Kind.STEAL: "steal|vole",
        Kind.CANCEL: "cancel|annule",
        Kind.CONTAGION: "contagion|contagion",
        Kind.LOSE_CURE: "lose cure|perte de guérison",
        Kind.HAND_SIZE: "hand size|taille de main",
        Kind.HELPER_STRENGTH: "helper strength|force en aidant",
    }
)
AGAINST = Words({"against": "against|contre"})
ANSWERS = Words({True: "yes|oui|true|vrai|1|x", False: "no|non|false|faux|0"})
