"""Why a mark holds, in steps."""
