live-only-teachers = Bara klassens lärare kan avsluta dess liverunda.
