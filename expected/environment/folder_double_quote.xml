<case title="Double quotes in the source's folder break neither compiler nor debugger">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <folder name='my"best"project'/>
  </build>
  <builds/>
  <stop at="started" on="host" needs-gpu="no">
    <value of="seed" is="41"/>
  </stop>
  <stop at="marked" thread="3">
    <value of="marked" is="44"/>
  </stop>
  <output is="seed=41" needs-gpu="no"/>
  <output is="status=0"/>
</case>
