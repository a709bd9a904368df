"""Spider: two packs' worth of cards, built down in any suit, and taken away as whole runs of one suit."""

from patience.games.spider.game import Spider

VARIANTS = (Spider("spider-1", "S"), Spider("spider-2", "HS"), Spider("spider-4", "CDHS"))
