# Passes a program's output through, less the validation layer's notes of information. Fails on any other
# message from the layer, or if the layer never announced that it is checking synchronisation.

/Validation Information: / { in_note = 1 }
/Validation (Error|Warning|Performance Warning): / { in_note = 0; complaints++ }
in_note && /Current Enables: .*SYNCHRONIZATION_VALIDATION/ { active = 1 }

# After its first line, a note has only lines of these forms.
in_note && /Validation Information: |^(vkCreate|Objects: |    |$)/ { next }
/^Validation Layer Info - Logging/ { next }
{ in_note = 0; print; fflush() }

END {
    if (complaints) print "The validation layer complained " complaints " time(s)."
    else if (!active) print "The validation layer was not loaded, or synchronisation validation was off."
    exit complaints || !active
}
