# Passes a program's output through, less the validation layer's harmless messages. Fails if any other
# message came, or if the layer never announced that it is checking synchronisation.

function excused(text) {
    if (text ~ /Validation Information/) return 1
    return 0
}

function end_message() {
    if (message ~ /Layer Active/ && message ~ /SYNCHRONIZATION_VALIDATION/) active = 1
    if (message != "" && !excused(message)) {
        printf "%s", message
        complaints++
    }
    message = ""
}

/Validation (Error|Warning|Performance Warning|Information): / { end_message(); message = $0 "\n"; next }
/^Validation Layer Info - Logging/ { next }
# A message ends with the list of its objects, or where the program speaks again.
message ~ /Objects: / && !/^( +\[|$)/ || /^(ok  |FAIL|skip) / { end_message() }
message != "" { message = message $0 "\n"; next }
{ print; fflush() }

END {
    end_message()
    if (complaints) print "The validation layer complained " complaints " time(s)."
    else if (!active) print "The validation layer was not loaded, or synchronisation validation was off."
    exit complaints || !active
}
