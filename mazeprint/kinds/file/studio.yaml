control: {label: A finished maze}
