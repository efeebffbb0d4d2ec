<case title="Stepping into a launch reaches the kernel, or at least comes back to the user's source">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="launch" on="host" needs-gpu="no">
    <steps order="loose">
      <step to="body after"/>
    </steps>
  </stop>
  <output is="status=0"/>
</case>
