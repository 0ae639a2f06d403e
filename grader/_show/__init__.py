"""What people see of one program: the terminal, flowcharts and the step-through."""
