<case title="A step at a launch reaches the kernel, or at least stays in the user's source">
  <stop at="launch" on="host" needs-gpu="no">
    <steps>
      <step to="body after"/>
    </steps>
  </stop>
  <output is="status=0"/>
</case>
