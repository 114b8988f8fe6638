"""Private: text in English and Korean.

- text: the `Text` pair, and filling a sentence's blanks in both languages
- korean: particles and verb endings
- system_errors: the messages of the system and of libraries, with their Korean
"""
