"""The wording of revisions and of their previews, in English and French."""

from ..kernel.wording import Catalogue

REVISION_WORDS: Catalogue = {
    "fate.kept": (
        "Entry {seq} stands after some defaults. {reason} || Entry {seq} is decided again.",
        "L’entrée {seq} tient après des choix par défaut. {reason} || L’entrée {seq} est rejouée.",
    ),
    "fate.amended": ("Entry {seq} now reads:", "L’entrée {seq} devient :"),
    "fate.replaced": (
        "Entry {seq} no longer stood, and is replaced.[ {reason}]",
        "L’entrée {seq} ne tenait plus : elle est remplacée.[ {reason}]",
    ),
    "fate.defaulted": (
        "Entry {seq} no longer stood, and the default takes its place.[ {reason}]",
        "L’entrée {seq} ne tenait plus : le choix par défaut la remplace.[ {reason}]",
    ),
    "fate.added": ("Added by the correction:", "Ajouté par la correction :"),
    "fate.retracted": ("Entry {seq} never happened.", "L’entrée {seq} n’a jamais eu lieu."),
    "fate.dropped": (
        "Entry {seq} no longer stands, and is dropped.[ {reason}]",
        "L’entrée {seq} ne tient plus : elle est abandonnée.[ {reason}]",
    ),
    "fate.stopped": (
        "Entry {seq} is not replayed.[ {reason}]",
        "L’entrée {seq} n’est pas rejouée.[ {reason}]",
    ),
    "fate.withdrawn": (
        "The sealed answer of entry {seq} is withdrawn unopened.",
        "La réponse scellée de l’entrée {seq} est retirée sans être ouverte.",
    ),
    "fate.undetermined": (
        "Whether entry {seq} stands hangs on a die.",
        "Le sort de l’entrée {seq} dépend d’un dé.",
    ),
    "preview.text": ("{text}", "{text}"),
    "preview.entry": (
        "Entry {seq} ([{who}, ]{what}) || Entry {seq}",
        "Entrée {seq} ([{who}, ]{what}) || Entrée {seq}",
    ),
    "preview.flip": (
        "Entry {seq}, {who}, {role}: {was} → {now}"
        " || Entry {seq}, {who}, {role}: {was} → undetermined",
        "Entrée {seq}, {who}, {role} : {was} → {now}"
        " || Entrée {seq}, {who}, {role} : {was} → indéterminé",
    ),
    "preview.conflict": ("{text} no longer stands. {reason}", "{text} ne tient plus. {reason}"),
    "preview.conflict_maybe": (
        "{text} may no longer stand, depending on the dice. {reason}",
        "{text} peut ne plus tenir, selon les dés. {reason}",
    ),
    "preview.owed": ("Newly owed: {what}", "Nouvelle décision : {what}"),
    "preview.owed_maybe": (
        "Newly owed, depending on the dice: {what}",
        "Nouvelle décision, selon les dés : {what}",
    ),
    "preview.unrolled": (
        "Not yet rolled: {who}, {role}. || Not yet rolled: {role}.",
        "Pas encore lancé : {who}, {role}. || Pas encore lancé : {role}.",
    ),
    "preview.undetermined": ("undetermined[ ({text})]", "indéterminé[ ({text})]"),
    "preview.so_far": ("Just before entry {seq}, {text}", "Juste avant l’entrée {seq}, {text}"),
    "preview.undetermined_from": (
        "From entry {seq} on, too much hangs on new dice to be told.",
        "À partir de l’entrée {seq}, trop de choses dépendent de nouveaux dés.",
    ),
    "preview.not_ready": (
        "Say what to do with conflicts and new decisions. This preview takes the defaults.",
        "Dites que faire des conflits et des nouvelles décisions. Cet aperçu prend les choix par"
        " défaut.",
    ),
    "preview.no_change": (
        "No combatant and no outcome changes.",
        "Aucun combattant ni aucun résultat ne change.",
    ),
    "preview.combatant": (
        "{who}: {text} || {who}: no change",
        "{who} : {text} || {who} : inchangé",
    ),
    "preview.combatant_undetermined": ("{who}: undetermined", "{who} : indéterminé"),
    "preview.combatant_added": ("{who} is added to the fight.", "{who} entre dans le combat."),
    "preview.combatant_removed": ("{who} never joined the fight.", "{who} disparaît du combat."),
    "preview.separator": ("; ", " ; "),
    "preview.name": ("Name", "Nom"),
    "preview.side": ("Side", "Camp"),
    "preview.condition": ("Condition", "État"),
    "preview.tags": ("Situation", "Situation"),
    "preview.effects": ("Effects", "Effets"),
    "preview.effect": ("{text}[ ({rounds})]", "{text}[ ({rounds})]"),
    "refusal.question_gone": (
        "The question that it answered no longer comes up.",
        "La question à laquelle elle répondait ne se pose plus.",
    ),
    "refusal.unsettled": (
        "Say what to do first.[ Entries that may no longer stand: {entries}.]"
        "[ Decisions newly owed: {owed}.]",
        "Dites d’abord que faire.[ Entrées qui peuvent ne plus tenir : {entries}.]"
        "[ Nouvelles décisions : {owed}.]",
    ),
    "refusal.unforeseeable": (
        "Too much hangs on new dice: say beforehand what to do with conflicts and new decisions.",
        "Trop de choses dépendent de nouveaux dés : dites d’avance que faire des conflits et des"
        " nouvelles décisions.",
    ),
    "refusal.not_a_standing_command": (
        "Entry {seq} is not a command that still stands.",
        "L’entrée {seq} n’est pas une commande encore en vigueur.",
    ),
    "refusal.too_far_back": (
        "A correction decides {limit} commands again at most. Set the values instead.",
        "Une correction rejoue {limit} commandes au plus. Modifiez plutôt les valeurs.",
    ),
    "refusal.nothing_to_take_back": (
        "You have no command to take back.",
        "Vous n’avez aucune commande à reprendre.",
    ),
    "refusal.last_was_a_correction": (
        "Your last command was the correction of entry {seq}: undo it, or amend again.",
        "Votre dernière commande était la correction de l’entrée {seq} : annulez-la ou corrigez de"
        " nouveau.",
    ),
    "refusal.no_such_take_back": (
        "Entry {seq} is not an open request to take something back.",
        "L’entrée {seq} n’est pas une demande de reprise en attente.",
    ),
    "command.amend": ("Amend", "Corriger"),
    "command.retract": ("Retract", "Retirer"),
    "command.take_back": ("Take back my last action", "Reprendre ma dernière action"),
    "command.grant": ("Grant", "Accorder"),
    "field.part": ("Added command", "Commande ajoutée"),
    "field.command": ("Command", "Commande"),
    "field.conflicts": ("Conflicts", "Conflits"),
    "field.answers": ("Answers", "Réponses"),
    "field.do": ("What to do", "Que faire"),
    "field.on_conflict": ("If a command no longer stands", "Si une commande ne tient plus"),
    "field.on_owed": ("If a new decision is owed", "Si une nouvelle décision est attendue"),
    "policy.drop": ("Drop it", "L’abandonner"),
    "policy.replace": ("Replace it", "La remplacer"),
    "policy.default": ("Take the default", "Prendre le choix par défaut"),
    "policy.leave": ("Leave it to the table", "La laisser à la table"),
    "policy.stop": ("Stop the replay there", "Arrêter là"),
}
