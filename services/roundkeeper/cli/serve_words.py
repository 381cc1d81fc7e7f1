"""What `serve` says as it starts, and in which language: (English, French), for `str.format`."""

import errno
import locale
import os
import re
import socket

from roundkeeper_domain.kernel.wording import LANGUAGES, Catalogue, Language

WORDS: Catalogue = {
    "ready": ("Roundkeeper is ready. Open {url}", "Roundkeeper est prêt. Ouvrez {url}"),
    "host_key": (
        "That link holds the host key: keep it to yourself.",
        "Ce lien contient la clé de l’hôte : gardez-le pour vous.",
    ),
    "no_phones": (
        "To let phones on your network join, start it with --host 0.0.0.0.",
        "Pour l’ouvrir aux téléphones de votre réseau, lancez-le avec --host 0.0.0.0.",
    ),
    "phones": (
        "Phones on your network reach it at {urls}",
        "Les téléphones de votre réseau le trouvent à l’adresse {urls}",
    ),
    "or": (" or ", " ou "),
    "kept": ("Fights are kept in {place}.", "Les combats sont conservés dans {place}."),
    "port_in_use": (
        "Port {port} is in use. Roundkeeper may be running already; if not, choose another"
        " with --port.",
        "Le port {port} est occupé. Roundkeeper tourne peut-être déjà ; sinon, choisissez-en un"
        " autre avec --port.",
    ),
    "port_forbidden": (
        "The system does not allow port {port}. Choose another with --port.",
        "Le système interdit le port {port}. Choisissez-en un autre avec --port.",
    ),
    "not_this_machine": (
        "{host} is not an address of this machine. Check --host.",
        "{host} n’est pas une adresse de cet ordinateur. Vérifiez --host.",
    ),
    "cannot_listen": (
        "Cannot listen on {host}:{port}: {why}.",
        "Impossible d’écouter sur {host}:{port} : {why}.",
    ),
    "bad_setting": (
        "The setting {name} is not valid: {why}.",
        "Le réglage {name} n’est pas valide : {why}.",
    ),
    "no_store": (
        "The store is unavailable: {why}",
        "Le stockage des combats est inaccessible. Vérifiez --data ou --redis. Détail : {why}",
    ),
}

_LISTENING: dict[int | None, str] = {
    errno.EADDRINUSE: "port_in_use",
    errno.EACCES: "port_forbidden",
    errno.EADDRNOTAVAIL: "not_this_machine",
    socket.EAI_NONAME: "not_this_machine",
}


def said(key: str, language: Language, /, **values: object) -> str:
    return WORDS[key][LANGUAGES.index(language)].format_map(values)


def cannot_listen(error: OSError, host: str, port: int, language: Language) -> str:
    key = _LISTENING.get(error.errno, "cannot_listen")
    return said(key, language, host=host, port=port, why=error.strerror or error)


def system_language() -> Language:
    """Windows sets none of POSIX's variables, and names its locales like `French_France`."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    name = name or locale.setlocale(locale.LC_CTYPE)
    return "fr" if re.match(r"(fr|french)(?![a-z])", name, re.IGNORECASE) else "en"
