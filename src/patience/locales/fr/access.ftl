page-high-contrast = Contraste élevé
page-high-contrast-note = Des cartes blanches sur un tapis noir, aux contours épais. Remplace la couleur du tapis.
page-large-print-note = Agrandit le texte et les coins des cartes. La page suit aussi la taille de texte de votre navigateur.
