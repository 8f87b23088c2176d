import type { State } from "../../state/schema.js";
import { state } from "../../state/store.js";

/** The sample card in each language. Its first line is its title. */
export const CARDS: Record<State["locale"], { language: string; text: string }> = {
  en: {
    language: "English",
    text: `Bog Knight’s Rusted Halberd
Hit: 14 damage.
Natural even hit: The target is dragged into the mire.
Natural 16+ if the escalation die is 3+: The knight attacks again.
Natural odd miss: 5 damage from the backswing.
Shield bash: The target is shoved away. {11+ shield}
Natural 18+ while the target is dazed: 2d8 extra damage.`,
  },
  es: {
    language: "Español",
    text: `Alabarda oxidada del caballero del pantano
Impacto: 14 de daño.
Impacto par natural: El objetivo se hunde en el fango.
16+ natural si el dado de escalada es 3+: El caballero ataca de nuevo.
Fallo impar natural: 5 de daño por el revés.
Golpe de escudo: El objetivo retrocede. {11+ shield}
18+ natural si el objetivo está atontado: 2d8 de daño adicional.`,
  },
  pt: {
    language: "Português",
    text: `Alabarda enferrujada do cavaleiro do pântano
Acerto: 14 de dano.
Acerto par natural: O alvo afunda na lama.
16+ natural se o dado de escalada for 3+: O cavaleiro ataca de novo.
Erro ímpar natural: 5 de dano pelo revés.
Golpe de escudo: O alvo recua. {11+ shield}
18+ natural se o alvo estiver tonto: 2d8 de dano extra.`,
  },
  fr: {
    language: "Français",
    text: `Hallebarde rouillée du chevalier des marais
Réussite : 14 dégâts.
Réussite naturelle paire : La cible s’enfonce dans la vase.
16+ naturel si le dé d’escalade est à 3+ : Le chevalier attaque de nouveau.
Échec naturel impair : 5 dégâts du revers.
Coup de bouclier : La cible recule. {11+ shield}
18+ naturel si la cible est hébétée : 2d8 dégâts de plus.`,
  },
  de: {
    language: "Deutsch",
    text: `Rostige Hellebarde des Moorritters
Treffer: 14 Schaden.
Natürlicher gerader Treffer: Das Ziel versinkt im Morast.
Natürliche 16+, wenn der Eskalationswürfel 3+ ist: Der Ritter greift erneut an.
Natürlicher ungerader Fehlschlag: 5 Schaden durch den Rückschwung.
Schildstoß: Das Ziel weicht zurück. {11+ shield}
Natürliche 18+, wenn das Ziel benommen ist: 2W8 zusätzlicher Schaden.`,
  },
  it: {
    language: "Italiano",
    text: `Alabarda arrugginita del cavaliere della palude
Colpito: 14 danni.
Colpito con pari naturale: Il bersaglio sprofonda nel fango.
16+ naturale se il dado escalation è 3+: Il cavaliere attacca di nuovo.
Mancato con dispari naturale: 5 danni dal rovescio.
Botta di scudo: Il bersaglio arretra. {11+ shield}
18+ naturale se il bersaglio è frastornato: 2d8 danni extra.`,
  },
};

/** The visitor's own card, or else the sample in the chosen language. */
export function cardText(): string {
  return state.card ?? CARDS[state.locale].text;
}
